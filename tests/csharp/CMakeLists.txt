# The .NET runtime cannot load a library that was built with a sanitizer.
if("${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_RELEASE}" MATCHES -fsanitize)
    return()
endif()
find_program(CHICANE_DOTNET dotnet HINTS ${CHICANE_OTHER_ENGINES}/lib/dotnet NO_DEFAULT_PATH)
if(NOT CHICANE_DOTNET)
    message(STATUS "No dotnet SDK in ${CHICANE_OTHER_ENGINES}: the C# tests are left out")
    return()
endif()

# The SDK writes only under the build folder, reports to nobody, and leaves no server running.
set(out ${CMAKE_CURRENT_BINARY_DIR})
set(dotnet ${CMAKE_COMMAND} -E env DOTNET_CLI_HOME=${out}/home XDG_DATA_HOME=${out}/home DOTNET_CLI_TELEMETRY_OPTOUT=1
    DOTNET_NOLOGO=1 DOTNET_GENERATE_ASPNET_CERTIFICATE=false DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1
    DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_EnableDiagnostics=0 ${CHICANE_DOTNET})
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cs *proj
    ${PROJECT_SOURCE_DIR}/bindings/csharp/*.cs ${PROJECT_SOURCE_DIR}/bindings/csharp/*proj
    ${PROJECT_SOURCE_DIR}/examples/csharp/*.cs ${PROJECT_SOURCE_DIR}/examples/csharp/*proj
    ${PROJECT_SOURCE_DIR}/tests/release/*proj)
add_custom_command(OUTPUT built.stamp
    COMMAND ${dotnet} msbuild ${CMAKE_CURRENT_SOURCE_DIR}/All.proj -restore -verbosity:quiet -nodeReuse:false
        -maxCpuCount:1 -p:Configuration=Release -p:UseSharedCompilation=false -p:RunAnalyzers=false
        -p:UseAppHost=false -p:ArtifactsPath=${out} -p:RestoreConfigFile=${CMAKE_CURRENT_SOURCE_DIR}/nuget.config
    COMMAND ${CMAKE_COMMAND} -E touch built.stamp
    DEPENDS ${sources}
    COMMENT "Building the C# binding, example and tests"
    VERBATIM)
add_custom_target(csharp_tests ALL DEPENDS built.stamp)
add_dependencies(csharp_tests chicane_c)

foreach(program BindingTests PackageTests Tutorial ReleasedTutorial)
    add_test(NAME CSharp.${program} COMMAND ${dotnet} ${out}/bin/${program}/release/${program}.dll)
    set_tests_properties(CSharp.${program} PROPERTIES ENVIRONMENT LD_LIBRARY_PATH=$<TARGET_FILE_DIR:chicane_c>)
endforeach()
