// Every figure by which the two gardeners choose, as against the game's own. None changes what a
// move does, only which move is made. `scripts/tune-garden` sets them by playing.
#pragma once

typedef struct {
    // Both gardeners
    double ring_until_age; // below it, a juicy queenbeet repays a ring of elderwort

    // At visits: about how many gaps the whole plot needs to get one seed of each grade
    double effort_juicy;
    double effort_rare;
    double effort_slow;
    double effort_middling;
    double effort_easy;
    double urgency;      // a seed's worth grows as this power of the work that waits on it
    double gap_discount; // work that takes n gaps counts as 1 / n to this power, for each
    double haste;        // the share of a growing plant's worth that a gap's growth earns
    double ring_haste;   // the share of that which one elderwort adds

    // At visits: the share of a seed's worth that goes for holding the plot to a soil for it
    double clay_toll;
    double fertilizer_toll;
    double freeze_toll;

    // At visits: rough shares, for what is too slow to work out
    double offspring_mature; // of the time, on one tile of a patch that reseeds itself
    double meadow_ripe;      // of a bed of wheat, once it reseeds itself
    double weed_bed_yield;   // of the tiles that meddleweed overgrows, leave one kind of fungus
    double overgrown_share;  // of the spots, stay free where mold or weeds run wild
    double exposed_share;    // of the plants beside a fungus, are not taken over
    double spare_share;      // of a sprout's worth, if its kind is on the plot already

    // At visits: when to stop, as a chance and as shares of the best attempt's score
    double as_good_as_sure;  // a seed this unlikely to be lost needs no more sprouts
    double sowing_cost;      // of each seed sown
    double worth_the_bother; // a plot is left alone for a smaller gain

    // Every tick
    double side_job_ticks;    // a slower side job is seldom over before its tiles are wanted
    double long_wait_ticks;   // for a parent, during which the tiles around it are lent out
    double resow_share;       // a bed is sown afresh once it has this share of its spots left
    double ring_ripe_span;    // the ages over which a ring of queenbeets is ripe together
    double ring_choice_share; // the rings are chosen once this share of the queenbeets is ripe
    double ready_share;       // the soil changes for a job once this share of its spots can sprout
    // Wood chips slow a growing juicy queenbeet. They are used while the work still to do, times
    // this, is longer than its growth.
    double work_against_juicy;
} GardenWeights;

extern const GardenWeights TUNED_WEIGHTS;
