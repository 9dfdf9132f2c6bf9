#pragma once

#include "core/audit/ticks.h"
#include "core/model/game.h"

#include <QWidget>

#include <span>
#include <vector>

class QListWidget;

namespace bingo::ui {

/// The patterns that cards are checked or made under. Others can be added from the gallery or drawn, and then
/// edited or removed.
class PatternChecklist : public QWidget {
    Q_OBJECT

public:
    /// They start ticked.
    explicit PatternChecklist(std::span<const Pattern> patterns, QWidget* parent = nullptr);

    [[nodiscard]] const std::vector<Tick>& ticks() const { return m_entries; }
    [[nodiscard]] std::vector<Pattern> ticked() const { return tickedPatterns(m_entries); }

    void setTicks(std::vector<Tick> ticks, Grid grid);
    /// Lists, without a tick, those that are not there yet.
    void offer(std::span<const Pattern> patterns);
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
    [[nodiscard]] std::vector<Tick>::iterator find(const Goal& goal);
    void add(const std::optional<Pattern>& pattern);
    void edit(int row);
    void remove(int row);
    [[nodiscard]] QWidget* makeRowButtons(int row);
    void showEntries();

    std::vector<Tick> m_entries;
    Grid m_grid;
    QListWidget* m_list;
};

} // namespace bingo::ui
