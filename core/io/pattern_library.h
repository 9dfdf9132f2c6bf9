#pragma once

#include "core/io/diagnostics.h"
#include "core/model/pattern_design.h"

namespace bingo {

struct LibraryPattern {
    /// As the command line spells it: "any-line".
    std::string name;
    std::string group;
    PatternDesign design;
    /// The design's ways, under its title.
    Pattern pattern;
    bool operator==(const LibraryPattern&) const = default;
};

/// The patterns that come with the product. Those of each grid start with its pattern of any one line.
[[nodiscard]] const std::vector<LibraryPattern>& patternLibrary(Grid grid = {});

/// By name or title, in any letter case. Null if there is none.
[[nodiscard]] const LibraryPattern* findLibraryPattern(std::string_view name, Grid grid = {});

/// Its title in the user's language, and what else halls call it.
[[nodiscard]] std::vector<std::string> namesOf(const Pattern& pattern);

/// Throws an Error if the title is empty or the design has no way.
[[nodiscard]] LibraryPattern makeLibraryPattern(std::string_view title, std::string group, PatternDesign design);

/// The format of the built-in library and of a user's own. Reading throws an InputError.
[[nodiscard]] std::vector<LibraryPattern> readPatternLibrary(std::string_view text);
[[nodiscard]] std::string writePatternLibrary(std::span<const LibraryPattern> patterns);

} // namespace bingo
