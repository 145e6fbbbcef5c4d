// A short stand-in for output that is too long to keep in a snapshot.
#pragma once

#include <stdint.h>

uint16_t checksum_add(uint16_t checksum, uint32_t value);
// Fractions count to six digits, so that a library's last bit changes nothing.
uint16_t checksum_of_text(const char *text);
