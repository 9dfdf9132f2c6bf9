#pragma once

#include <stdexcept>

namespace bingo {

/// A refusal that a user can act on. Whatever throws it has changed nothing.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace bingo
