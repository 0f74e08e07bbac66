#pragma once

namespace parlor {

enum class TranslatorCommand { translate };

} // namespace parlor
