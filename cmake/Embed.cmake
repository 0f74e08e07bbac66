# Compiles a file into a target, as `std::string_view parlor::embedded::NAME()`.
# The source that uses it declares that function. The bytes are paged in when first read.
function(parlor_embed target name file)
    cmake_path(ABSOLUTE_PATH file)
    set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded_${name}.cpp")
    if(WIN32)
        set(section ".rdata")
    else()
        set(section ".rodata")
    endif()
    configure_file("${PROJECT_SOURCE_DIR}/cmake/embedded.cpp.in" "${source}" @ONLY)
    target_sources(${target} PRIVATE "${source}")
    # ccache cannot see the file that the assembler reads, and -save-temps makes it stand aside.
    set_source_files_properties("${source}" TARGET_DIRECTORY ${target} PROPERTIES
        COMPILE_OPTIONS -save-temps=obj
        OBJECT_DEPENDS "${file}" SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
endfunction()
