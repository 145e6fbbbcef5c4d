// Workers that are threads.
#pragma once

#include "ui/explorer/app/workers.h"

extern const Workers THREADS;
