# Between the views and the model. wxWidgets' headers are not on this target's include path.
add_library(parlor_controller STATIC)
target_link_libraries(parlor_controller PUBLIC parlor_model)

add_subdirectory(shell)
add_subdirectory(game)
add_subdirectory(translator)
add_subdirectory(password)
