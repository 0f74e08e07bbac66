#pragma once

#include "model/files/system_calls.h"

#include <string>
#include <string_view>

namespace parlor::cli {

/// With ">> FILE" a command would spoil its input, and might read its own output until the disk
/// was full. Throws if the file called `input`, or standard input for "-", is also the
/// output. `advice` ends the message.
void refuse_own_output(const std::string& input, std::string_view advice = {},
                       const system_calls::Descriptor* instead_of_standard_output = nullptr);

} // namespace parlor::cli
