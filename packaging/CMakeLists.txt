# The binary holds its catalogs, fonts and console, so it is all that must be installed.
include(GNUInstallDirs)
install(TARGETS sudte COMPONENT program)
install(FILES sudte.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT program)
install(DIRECTORY ../docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT program)
if(EXISTS /etc/debian_version)
  install(CODE "execute_process(COMMAND \"${CMAKE_CURRENT_SOURCE_DIR}/notices.sh\"
                \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_DOCDIR}/notices\" COMMAND_ERROR_IS_FATAL ANY)"
          COMPONENT program)
else()
  message(WARNING "This is not Debian, so the notices of the libraries and fonts will not be installed")
endif()

# For the Debian package alone: `cmake --install` leaves the system's settings as they are.
install(FILES sudte.service DESTINATION lib/systemd/system COMPONENT service EXCLUDE_FROM_ALL)
install(FILES sudte.env DESTINATION /etc/sudte PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ
        COMPONENT service EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB)
set(CPACK_COMPONENTS_ALL program service)
set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PACKAGE_CONTACT "The sudte project <root@localhost>")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION web)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "It totals, numbers, signs and transmits each sale to the Ministerio de
Hacienda, so that one sale gives at most one sealed document.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ca-certificates, passwd")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
foreach(file conffiles postinst prerm)
  list(APPEND CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/debian/${file})
endforeach()
include(CPack)
