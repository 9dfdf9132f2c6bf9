#pragma once

#include "core/model/game.h"

#include <QWidget>

#include <span>
#include <vector>

class QListWidget;

namespace bingo::ui {

/// The patterns that cards are checked or made under. Others can be added from the gallery, or drawn.
class PatternChecklist : public QWidget {
    Q_OBJECT

public:
    /// They start ticked.
    explicit PatternChecklist(std::span<const Pattern> patterns, QWidget* parent = nullptr);

    [[nodiscard]] std::vector<Pattern> ticked() const;
    /// The same with "highest score", which only setGiven() can list.
    [[nodiscard]] std::vector<Goal> tickedGoals() const;

    /// Lists, without a tick, those that are not there yet.
    void offer(std::span<const Pattern> patterns);
    /// Puts these in place of the goals given before. Those that the user has added stay, as do all ticks.
    void setGiven(std::span<const Goal> goals);
    /// Starts afresh. With some patterns, those are ticked and no goal that is given next will be.
    void reset(std::span<const Pattern> patterns);

    /// Gives every pattern its counterpart for other cards.
    void convertTo(Grid grid);

    struct Remark {
        QString text;
        bool standsOut = false;
    };
    /// For the ticked goals, in their order.
    void setRemarks(std::span<const Remark> remarks);

signals:
    /// By the user.
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Entry {
        Goal goal;
        bool isTicked = true;
        bool isAdded = false;
    };

    [[nodiscard]] std::vector<Entry>::iterator find(const Goal& goal);
    void add(const std::optional<Pattern>& pattern);
    void showEntries();

    std::vector<Entry> m_entries;
    Grid m_grid;
    bool m_ticksGiven = true;
    QListWidget* m_list;
};

} // namespace bingo::ui
