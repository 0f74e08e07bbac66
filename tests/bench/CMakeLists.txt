# A benchmark is a folder with a run.sh. Some also build a program to compare with.
file(GLOB bench_lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list ${bench_lists})
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory("${folder}")
endforeach()
