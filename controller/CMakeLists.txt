# Between the views and the model. wxWidgets' headers are not on this target's include path.
add_library(parlor_controller STATIC)
target_link_libraries(parlor_controller PUBLIC parlor_model)
target_precompile_headers(parlor_controller PRIVATE <fmt/format.h> <algorithm> <chrono>
                                                    <filesystem> <functional> <map> <optional>)
parlor_add_folders()
