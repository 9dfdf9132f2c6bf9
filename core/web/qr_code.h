#pragma once

#include <string>
#include <vector>

namespace bingo::web {

/// With the light margin that a scanner needs. Lengths are in modules.
struct QrCode {
    struct Module {
        int x;
        int y;
    };

    explicit QrCode(const std::string& text);

    [[nodiscard]] std::string svg() const;

    int side = 0;
    std::vector<Module> darkModules;
};

} // namespace bingo::web
