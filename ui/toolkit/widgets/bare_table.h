#pragma once

#include <QTableView>

namespace bingo::ui {

/// A table with no headers, frame or grid and with fixed sections: the one item view that stays fast at a million rows.
class BareTable : public QTableView {
    Q_OBJECT

public:
    explicit BareTable(QWidget* parent = nullptr);

    /// Shown while there are no rows.
    void setPlaceholder(const QString& text);
    [[nodiscard]] QString placeholder() const { return m_placeholder; }

    /// Qt's search would work out every row's text.
    void keyboardSearch(const QString& /*search*/) override {}

    /// Also to a row that has only just been added.
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;

protected:
    void setRowHeights(int height);
    [[nodiscard]] bool showsFocusAt(const QModelIndex& index) const;

    void paintEvent(QPaintEvent* event) override;

private:
    QString m_placeholder;
};

} // namespace bingo::ui
