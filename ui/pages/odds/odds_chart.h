#pragma once

#include <QWidget>

namespace bingo::ui {

/// A chance for each call, drawn as bars.
class OddsChart : public QWidget {
    Q_OBJECT

public:
    struct Series {
        /// Entry 0 is call 1.
        std::vector<double> chances = {};
        /// Drawn solid, with the rest as outlines.
        int firstStressed = 1;
        int lastStressed = 0;
        /// Marked by a line.
        double mean = 0;
        /// The tooltip, with %1 for the call and %2 for the chance.
        QString wording = {};
    };

    explicit OddsChart(const QString& name, QWidget* parent = nullptr);

    void setSeries(Series series);
    [[nodiscard]] const Series& series() const { return m_series; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QRectF plot() const;
    [[nodiscard]] qreal xOf(double call) const;

    Series m_series;
    /// The calls that are worth showing.
    int m_firstCall = 1;
    int m_lastCall = 1;
};

/// "16%", "0.81%", or "1 in 300,000" for a very small chance.
[[nodiscard]] QString chanceText(double chance);

} // namespace bingo::ui
