#pragma once

#include "core/office/pdf.h"
#include "ui/document/latest_job.h"
#include "ui/parts/import/source_view.h"

#include <QImage>

class QPushButton;
class QScrollArea;
class QSpinBox;

namespace bingo::ui {

/// A PDF's page as a picture. Dragging a box on it points at a card.
class PageView : public SourceView {
    Q_OBJECT

public:
    explicit PageView(QWidget* parent = nullptr);

    void setPdf(std::shared_ptr<const office::Pdf> pdf);
    void setMarks(const SourceMarks& marks) override;
    void reveal(const importing::CellRange& range) override;

signals:
    void turnWanted();

private:
    class Sheet;

    void showPage();
    void fitSheet();
    void paintSheet(QPainter& painter) const;
    /// Both are in the sheet's pixels.
    void takeDrag(QPointF from, QPointF to);
    void takeClick(QPointF point);

    [[nodiscard]] std::size_t pageIndex() const;
    /// In pixels for each point.
    [[nodiscard]] double scale() const;
    [[nodiscard]] QRectF rectOf(const office::Box& box) const;
    [[nodiscard]] office::Box outlineOf(const importing::CellRange& range) const;
    /// The first and one past the last of the table's lines that are from this page.
    [[nodiscard]] std::pair<std::size_t, std::size_t> linesOfPage() const;

    std::shared_ptr<const office::Pdf> m_pdf;
    SourceMarks m_marks;
    office::Page m_page;
    QImage m_picture;
    /// The page that it shows, or soon will.
    std::optional<std::size_t> m_pictured;
    QString m_failure;

    QSpinBox* m_number;
    QPushButton* m_zoom;
    QScrollArea* m_area;
    Sheet* m_sheet;
    LatestJob m_rendering;
};

} // namespace bingo::ui
