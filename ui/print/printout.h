#pragma once

#include "core/model/lineup.h"
#include "core/model/task.h"

#include <QPageSize>

class QPagedPaintDevice;
class QPainter;

namespace bingo::ui {

/// Something to print, as pages that can be painted in any order and on any thread.
/// The preview, the printer and the PDF all draw through it.
struct Printout {
    QPageSize paper;
    int pageCount = 0;
    /// `page` is the whole sheet, in units of a 300th of an inch.
    std::function<void(QPainter& painter, const QRectF& page, int index)> paintPage;

    /// Scales the sheet into `room`.
    void paint(QPainter& painter, const QRectF& room, int index) const;
};

struct CardSheetOptions {
    QString title;
    /// 1, 2, 4 or 6.
    int cardsOnPage = 4;
    bool hasCutMarks = true;
};

[[nodiscard]] Printout cardSheets(std::shared_ptr<const Lineup> cards, const CardSheetOptions& options,
                                  const QPageSize& paper);

/// A board to tick off, and numbered boxes for the calls in order. Those made so far are filled in.
[[nodiscard]] Printout callSheet(const Match& match, GameIndex game, const QString& title, const QPageSize& paper);

/// A text with the start of each line noted, so that any page of a very long one is at hand.
class LinedText {
public:
    explicit LinedText(std::string text);

    [[nodiscard]] qsizetype lineCount() const { return std::ssize(m_starts); }
    [[nodiscard]] QString line(qsizetype index) const;

private:
    std::string m_text;
    std::vector<std::size_t> m_starts;
};

[[nodiscard]] Printout textPages(const QString& title, std::shared_ptr<const LinedText> text, const QPageSize& paper);

/// Throws an Error if the device fails, or Cancelled.
void print(const Printout& printout, QPagedPaintDevice& device, const Task& task);

/// In memory, because Qt does not notice when a PDF file is cut short.
[[nodiscard]] std::string pdfOf(const Printout& printout, const QString& title, const Task& task);

} // namespace bingo::ui
