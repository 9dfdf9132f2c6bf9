#pragma once

#include "core/model/pattern.h"

#include <QTimer>
#include <QWidget>

#include <optional>

namespace bingo::ui {

/// Steps through the ways of a pattern, one a second.
class WayCycle : public QObject {
    Q_OBJECT

public:
    explicit WayCycle(QObject* parent = nullptr);

    void setPattern(const Pattern* pattern);

    /// Empty with no pattern.
    [[nodiscard]] CellSet way() const { return m_ways.empty() ? CellSet() : m_ways[m_index]; }

    [[nodiscard]] Grid grid() const { return m_grid; }

signals:
    void changed();

private:
    std::vector<CellSet> m_ways;
    Grid m_grid;
    std::size_t m_index = 0;
    QTimer m_timer;
};

/// A picture of a pattern that cycles through its ways.
class PatternPreview : public QWidget {
    Q_OBJECT

public:
    explicit PatternPreview(const QString& name, QWidget* parent = nullptr);

    /// Null shows an empty grid.
    void setPattern(const Pattern* pattern);
    [[nodiscard]] CellSet shownWay() const { return m_cycle.way(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    WayCycle m_cycle;
};

} // namespace bingo::ui
