#pragma once

// A released path, kept for the programs that include it.
#include "core/platform/error.h"
