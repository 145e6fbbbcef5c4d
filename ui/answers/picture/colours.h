// The one colour that each effect, species and type of lump has everywhere.
#pragma once

#include "model/bakery/scenario.h"
#include "ui/answers/picture/canvas.h"

Role effect_role(Effect effect);
Role cookie_role(CookieColour colour);
Role plant_role(Plant plant);
Role lump_role(LumpType type);
// Whether a player wants more of it.
Preference effect_preference(Effect effect);
