// Fitting a recipe's parents into the part of a plot that is free for them.
#pragma once

#include "model/gardeners/common/methods.h"

typedef struct {
    TileSet workable;
    TileSet kept;      // plants that stay, and so keep weeds away
    TileSet exposed;   // where a parent that spreads could take a kept plant over
    TileSet sheltered; // from weeds and fungi
    TileSet ring;      // of elderwort, which serves as a parent where it stands
} FreeTiles;

Beds beds_that_fit(const FreeTiles *free_tiles, const Method *method, Beds beds);
// How many tiles outside `beds` could sprout the target, if `plants` were all the parents.
int beds_spots(const FreeTiles *free_tiles, const Method *method, Beds beds, Beds plants);
// The spots that are left once the beds are made to fit.
int beds_room(const FreeTiles *free_tiles, const Method *method, Beds beds);
// The beds and their spots.
TileSet beds_extent(const FreeTiles *free_tiles, const Method *method, Beds beds);
// The method's layout, turned to suit the free tiles and then mended tile by tile.
Beds beds_best(const FreeTiles *free_tiles, const Method *method);
