#include "http/address.hpp"

#include <gtest/gtest.h>

namespace sudte::http {
namespace {

TEST(Address, LoopbackInEverySpelling) {
  for (const char* host : {"127.0.0.1", "127.1", "2130706433", "0x7f.0.0.1", "0177.0.0.1", "::1", "[::1]",
                           "::ffff:127.0.0.1", "LOCALHOST.", "caja.localhost"}) {
    EXPECT_TRUE(is_loopback_host(host)) << host;
    EXPECT_FALSE(is_public_host(host)) << host;
  }
  for (const char* host : {"", "10.0.0.1", "localhost.example.com", "127.0.0.1.example.com", "127.0.0.1 x"}) {
    EXPECT_FALSE(is_loopback_host(host)) << host;
  }
}

TEST(Address, PrivateAndReservedRangesAreNotPublic) {
  for (const char* address : {"0.0.0.0", "10.255.255.255", "100.64.0.0", "169.254.0.1", "172.16.0.0", "172.31.255.255",
                              "192.168.1.1", "198.19.0.1", "203.0.113.1", "224.0.0.1", "255.255.255.255"}) {
    EXPECT_FALSE(is_public_address(address)) << address;
  }
  for (const char* address : {"::", "fe80::1", "fe80::1%eth0", "fd12::1", "ff02::1", "2001:db8::1", "::ffff:10.0.0.1",
                              "64:ff9b::10.0.0.1", "2002:c0a8:101::", "example.com", ""}) {
    EXPECT_FALSE(is_public_address(address)) << address;
  }
}

TEST(Address, TheNeighboursOfThoseRangesAre) {
  for (const char* address : {"9.255.255.255", "11.0.0.0", "100.128.0.0", "172.15.255.255", "172.32.0.0",
                              "223.255.255.255", "2001:db9::", "::ffff:11.0.0.0", "64:ff9b::11.0.0.0"}) {
    EXPECT_TRUE(is_public_address(address)) << address;
  }
}

TEST(Address, LocalNamesAreNotPublic) {
  EXPECT_TRUE(is_public_host("Avisos.Example.com."));
  for (const char* host : {"", "caja", "caja.local", "erp.internal", "caja.home.arpa", "1.2.3.4.5"}) {
    EXPECT_FALSE(is_public_host(host)) << host;
  }
}

TEST(Address, AServerOnEveryInterfaceIsReachedAtLoopback) {
  for (const char* listen : {":80", "0.0.0.0:80", " [::]:80 "}) EXPECT_EQ(local_address(listen), "127.0.0.1:80");
  for (const char* listen : {"[::1]:80", "127.0.0.2:80", "localhost:80"}) EXPECT_EQ(local_address(listen), listen);
}

}  // namespace
}  // namespace sudte::http
