// How the settings that are not plain numbers or names are written.
#pragma once

#include "model/base/field.h"

extern const FieldForm AURAS_FORM;
extern const FieldForm PANTHEON_FORM;
extern const FieldForm BUILDING_COUNTS_FORM;
extern const FieldForm BUILDING_LEVELS_FORM;
extern const FieldForm PLOT_FORM;
extern const FieldForm BUFF_TIMERS_FORM;
