add_subdirectory(cli)
if(PARLOR_GUI)
    add_subdirectory(gui)
endif()
