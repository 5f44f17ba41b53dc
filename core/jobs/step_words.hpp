#pragma once

// For front ends that hand out steps and ratings: their names, sentences and JSON.
#include "text/explain/explain.hpp"
#include "text/wording/player/lessons.hpp"
#include "text/wording/steps.hpp"
#include "text/wording/techniques.hpp"
