#pragma once

// A released path, kept for the programs that include it.
#include "core/model/seeded_card.h"
