#pragma once

#include "core/model/lineup.h"
#include "core/model/task.h"

#include <QList>
#include <QPageSize>

class QPainter;

namespace bingo::ui {

/// Something to print, as pages that can be painted in any order and on any thread.
/// The preview, the printer and the PDF all draw through it.
struct Printout {
    static constexpr int dotsPerInch = 300;

    QPageSize paper;
    int pageCount = 0;
    /// `page` is the whole sheet, in units of a 300th of an inch.
    std::function<void(QPainter& painter, const QRectF& page, int index)> paintPage;

    /// Its sheets are handed out or cut up, so none may have another on its back.
    bool isOneSided = false;
    bool isLandscape = false;
    /// What the user should know before it is printed; empty if nothing.
    QString warning = {};

    /// Wide enough for any printer's edge that takes no ink.
    static constexpr qreal margin = 130;
    [[nodiscard]] static int pagesFor(qsizetype items, int onPage)
    {
        return static_cast<int>((items + onPage - 1) / onPage);
    }

    [[nodiscard]] QSizeF size() const;
    [[nodiscard]] QList<int> allPages() const;
    /// Scales the sheet into `room`.
    void paint(QPainter& painter, const QRectF& room, int index) const;
    /// The same for a sheet of paper, on which it is turned if that fits better.
    void print(QPainter& painter, const QRectF& sheet, int index) const;
};

/// The paper of the user's country.
[[nodiscard]] QPageSize usualPaper();

/// A board to tick off, and numbered boxes for the calls in order. Those made so far are filled in.
[[nodiscard]] Printout callSheet(const Match& match, PrizeIndex game, const QString& title, const QPageSize& paper);

/// In memory, because Qt does not notice when a PDF file is cut short. `pages` count from 0; with none, it takes all.
/// On a printer's `paper`, each page is scaled and turned to fit.
[[nodiscard]] std::string pdfOf(const Printout& printout, const QString& title, const Task& task, QList<int> pages = {},
                                const std::optional<QPageSize>& paper = std::nullopt);

} // namespace bingo::ui
