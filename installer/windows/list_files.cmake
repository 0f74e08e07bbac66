# Writes files.nsh, whose macro deletes exactly what the installer takes from the folder files/.

file(GLOB_RECURSE entries LIST_DIRECTORIES true RELATIVE "${CMAKE_CURRENT_BINARY_DIR}/files" files/*)
list(SORT entries ORDER DESCENDING) # a folder comes after its contents

set(script "!macro DeleteInstalledFiles\n")
foreach(entry ${entries})
    string(REPLACE "/" "\\" windows_path "${entry}")
    if(IS_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/files/${entry}")
        string(APPEND script "    RMDir \"$INSTDIR\\${windows_path}\"\n")
    else()
        string(APPEND script "    Delete \"$INSTDIR\\${windows_path}\"\n")
    endif()
endforeach()
file(WRITE files.nsh "${script}!macroend\n")
