#pragma once

#include "model/pig_latin/back/readings/readings.h"

namespace parlor::pig_latin {

/// Adds to a word's readings in `dialect` what a writer with other habits may have meant by it.
void add_lenient_readings(std::string_view pig_latin, const Dialect& dialect,
                          std::vector<Reading>& readings);

} // namespace parlor::pig_latin
