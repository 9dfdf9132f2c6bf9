#pragma once

#include "ui/parts/paper/printout.h"

#include <QWidget>

namespace bingo::ui {

/// One page at a time, since Qt's own preview would draw all of thousands first.
class PagePreview : public QWidget {
    Q_OBJECT

public:
    explicit PagePreview(const QString& name, QWidget* parent = nullptr);

    void setPrintout(Printout printout);
    [[nodiscard]] const Printout& printout() const { return m_printout; }
    /// From 0.
    void showPage(int page);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Printout m_printout{QPageSize(QPageSize::A4), 0, {}};
    int m_page = 0;
};

} // namespace bingo::ui
