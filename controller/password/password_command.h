#pragma once

namespace parlor {

enum class PasswordCommand { check };

} // namespace parlor
