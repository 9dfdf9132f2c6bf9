#pragma once

#include "core/model/task.h"
#include "core/platform/scratch_folder.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace bingo::office {

/// In points. A page's top is at 0.
struct Box {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;

    [[nodiscard]] double width() const { return right - left; }
    [[nodiscard]] double height() const { return bottom - top; }
    [[nodiscard]] double x() const { return (left + right) / 2; }
    [[nodiscard]] double y() const { return (top + bottom) / 2; }
    [[nodiscard]] bool isEmpty() const { return !(right > left); }
    [[nodiscard]] bool holdsMiddleOf(const Box& other) const
    {
        return other.x() >= left && other.x() < right && other.y() >= top && other.y() < bottom;
    }
    [[nodiscard]] Box moved(double dx, double dy) const { return {left + dx, top + dy, right + dx, bottom + dy}; }
    [[nodiscard]] Box united(const Box& other) const
    {
        if (isEmpty() || other.isEmpty())
            return isEmpty() ? other : *this;
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }

    bool operator==(const Box&) const = default;
};

struct PlacedText : Box {
    std::string text;
};

/// What a reader sees of a page, held so that its text is upright.
struct Page {
    double width = 0;
    double height = 0;
    /// How many quarters it has been turned clockwise from the way that a viewer shows it.
    int turn = 0;
    std::vector<PlacedText> words = {};

    void turnClockwise(int quarters);
};

/// Read through Poppler's programs. Failures are an Error.
class Pdf {
public:
    Pdf(std::string_view bytes, const Task& task);

    [[nodiscard]] const std::vector<Page>& pages() const { return m_pages; }
    /// Its text lies unseen over pictures, where a program has put what it made of them.
    [[nodiscard]] bool isRecognisedScan() const { return m_isRecognisedScan; }

    /// As a viewer shows it, in the PPM format. The first page is 0.
    [[nodiscard]] std::string pictureOf(std::size_t page, int longerSide, const Task& task) const;

private:
    [[nodiscard]] std::string file() const;
    [[nodiscard]] std::vector<Page> readPages(std::vector<std::string> options, const Task& task) const;
    void readAllPages(const Task& task);
    void turnPagesUpright(const Task& task);
    [[nodiscard]] bool probeRunsBackwards(std::size_t page, bool isSideways, const Task& task) const;

    platform::ScratchFolder m_folder;
    std::vector<Page> m_pages;
    bool m_isRecognisedScan = false;
};

} // namespace bingo::office
