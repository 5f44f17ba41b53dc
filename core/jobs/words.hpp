#pragma once

// For front ends that put diagnostics, and phrases of their own, into words.
#include "text/diagnostic.hpp"
#include "text/language.hpp"
#include "text/wording/requests.hpp"
