#pragma once

#include <stdexcept>

namespace sudte::store {

// The database could not do what was asked. If it was a commit, that may still have landed.
class Unavailable : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The database refused a statement, so it is certain that its transaction left nothing.
class Refused : public Unavailable {
 public:
  using Unavailable::Unavailable;
};

// Another transaction kept a lock for too long.
class Locked : public Refused {
 public:
  using Refused::Refused;
};

// The database is down, silent or read-only, so any other work would fail in the same way.
class Unreachable : public Unavailable {
 public:
  using Unavailable::Unavailable;
};

}  // namespace sudte::store
