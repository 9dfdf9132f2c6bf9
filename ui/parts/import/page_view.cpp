#include "ui/parts/import/page_view.h"

#include "core/import/source_reader.h"
#include "ui/document/words.h"
#include "ui/toolkit/style/colors.h"
#include "ui/toolkit/widgets/controls.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>

#include <cmath>

namespace bingo::ui {

using importing::PointedBox;
using office::Box;

/// The paper itself, which follows the mouse.
class PageView::Sheet : public QWidget {
public:
    explicit Sheet(PageView& view)
        : m_view(view)
    {
        setCursor(Qt::CrossCursor);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        m_view.paintSheet(painter);
        if (m_from)
            paintPointed(painter, QRectF(*m_from, m_to).normalized());
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        if (event->button() == Qt::LeftButton)
            m_from = m_to = event->position();
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        m_to = event->position();
        m_view.m_area->ensureVisible(qRound(m_to.x()), qRound(m_to.y()), 0, 0);
        update();
    }

    void mouseReleaseEvent(QMouseEvent* event) override
    {
        const auto from = std::exchange(m_from, std::nullopt);
        const QPointF to = event->position();
        update();
        if (from &&
            std::min(std::abs(to.x() - from->x()), std::abs(to.y() - from->y())) > QApplication::startDragDistance())
            m_view.takeDrag(*from, to);
        else if (from)
            m_view.takeClick((*from + to) / 2);
    }

    bool eventFilter(QObject* /*area*/, QEvent* event) override
    {
        if (event->type() == QEvent::Resize)
            m_view.fitSheet();
        return false;
    }

private:
    PageView& m_view;
    std::optional<QPointF> m_from;
    QPointF m_to;
};

PageView::PageView(QWidget* parent)
    : SourceView(parent)
    , m_number(makeSpinBox("page", 1, 1, 1))
    , m_zoom(makeButton("zoom", tr("&Zoom In")))
    , m_area(new QScrollArea)
    , m_sheet(new Sheet(*this))
{
    m_sheet->setObjectName("pagePicture");
    m_area->setWidget(m_sheet);
    m_area->setAlignment(Qt::AlignCenter);
    m_area->setAccessibleName(tr("The page"));
    m_area->installEventFilter(m_sheet);
    m_zoom->setCheckable(true);

    auto* label = new QLabel(tr("Pa&ge"));
    label->setBuddy(m_number);
    QPushButton* turn = makeButton("turn", tr("T&urn"));
    turn->setToolTip(tr("Turns the pages clockwise"));
    auto* tools = new QHBoxLayout;
    tools->addWidget(label);
    tools->addWidget(m_number);
    tools->addStretch();
    for (QPushButton* button : {m_zoom, turn}) {
        button->setAutoDefault(false);
        tools->addWidget(button);
    }

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(tools);
    layout->addWidget(m_area, 1);

    connect(m_number, &QSpinBox::valueChanged, this, &PageView::showPage);
    connect(m_zoom, &QPushButton::toggled, this, &PageView::fitSheet);
    connect(turn, &QPushButton::clicked, this, &PageView::turnWanted);
    connect(&m_rendering, &LatestJob::failed, this, [this](const QString& reason) {
        m_failure = Words::sentence(reason);
        m_sheet->update();
    });
}

void PageView::setPdf(std::shared_ptr<const office::Pdf> pdf)
{
    if (pdf == m_pdf)
        return;

    m_pdf = std::move(pdf);
    m_pictured.reset();
    const QSignalBlocker quiet(m_number);
    m_number->setRange(1, asCount(m_pdf->pages().size()));
    m_number->setSuffix(" / " + Words::number(m_pdf->pages().size()));
    m_number->setValue(1);
}

void PageView::setMarks(const SourceMarks& marks)
{
    m_marks = marks;
    showPage();
}

void PageView::reveal(const importing::CellRange& range)
{
    if (!m_marks.table || m_marks.table->originOf(range.firstLine) == 0)
        return;

    m_number->setValue(asCount(m_marks.table->originOf(range.firstLine)));
    const QRect rect = rectOf(outlineOf(range)).toRect();
    m_area->ensureVisible(rect.center().x(), rect.center().y(), rect.width() * 2 / 3, rect.height() * 2 / 3);
}

void PageView::showPage()
{
    constexpr int pixelsOfLongerSide = 1800;

    m_page = importing::pageOf(*m_pdf, pageIndex(), m_marks.told);
    fitSheet();
    m_sheet->update();
    if (std::exchange(m_pictured, pageIndex()) == pageIndex())
        return;

    m_picture = {};
    m_failure.clear();
    m_rendering.start(
        LatestJob::Size::Large,
        [pdf = m_pdf, page = pageIndex()](const Task& task) {
            return QImage::fromData(QByteArray::fromStdString(pdf->pictureOf(page, pixelsOfLongerSide, task)), "PPM");
        },
        [this](QImage picture) {
            m_picture = std::move(picture);
            m_sheet->update();
        });
}

void PageView::fitSheet()
{
    const QSizeF room = m_area->maximumViewportSize() - QSize(2, 2);
    const QSizeF page(std::max(m_page.width, 1.0), std::max(m_page.height, 1.0));
    const QSizeF whole = page.scaled(room, Qt::KeepAspectRatio);
    const double wide = (room.width() - m_area->verticalScrollBar()->sizeHint().width()) / whole.width();
    m_sheet->resize((m_zoom->isChecked() ? whole * std::max(wide, 1.8) : whole).toSize());
}

void PageView::paintSheet(QPainter& painter) const
{
    const QSize pixels = m_sheet->size() * devicePixelRatioF();
    painter.fillRect(m_sheet->rect(), Qt::white);
    painter.setPen(Qt::black);
    painter.drawText(m_sheet->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_failure);
    if (!m_picture.isNull()) {
        const QImage fitted = m_picture.scaled(m_page.turn % 2 == 1 ? pixels.transposed() : pixels,
                                               Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        painter.drawImage(m_sheet->rect(), fitted.transformed(QTransform().rotate(90 * m_page.turn)));
    }

    painter.setRenderHint(QPainter::Antialiasing);
    const auto [firstLine, endLine] = linesOfPage();
    for (auto [card, end] = m_marks.cardsNear(firstLine, endLine - 1); card < end; ++card)
        paintOutline(painter, rectOf(outlineOf(m_marks.ranges[card])), card == m_marks.lit);

    QColor wash = Colors::light().danger;
    wash.setAlpha(60);
    for (const std::size_t line : m_marks.faultyLines) {
        if (const auto number = static_cast<std::uint32_t>(line); line >= firstLine && line < endLine)
            painter.fillRect(rectOf(outlineOf({number, number, 0, importing::mostCellsInRow})), wash);
    }

    if (const auto* drawn = std::get_if<PointedBox>(&m_marks.told.pointing);
        drawn != nullptr && drawn->page == pageIndex()) {
        paintPointed(painter, rectOf(drawn->card));
        if (drawn->label)
            paintPointed(painter, rectOf(*drawn->label).adjusted(-14, -8, 14, 8));
    }
}

void PageView::takeDrag(QPointF from, QPointF to)
{
    const QRectF box = QRectF(from / scale(), to / scale()).normalized();
    emit cardPointedAt(
        PointedBox{pageIndex(),
                   {std::round(box.left()), std::round(box.top()), std::round(box.right()), std::round(box.bottom())}});
}

void PageView::takeClick(QPointF point)
{
    const double x = std::round(point.x() / scale());
    const double y = std::round(point.y() / scale());
    const Box spot{x, y, x, y};
    std::vector<std::pair<std::size_t, Box>> cards;
    const auto [firstLine, endLine] = linesOfPage();
    for (auto [card, end] = m_marks.cardsNear(firstLine, endLine - 1); card < end; ++card)
        cards.emplace_back(card, outlineOf(m_marks.ranges[card]));

    // The only label within a card is in its free cell.
    const auto clicked =
        std::ranges::find_if(cards, [&spot](const auto& card) { return card.second.holdsMiddleOf(spot); });
    const bool mayBeLabel = clicked == cards.end() || std::hypot(x - clicked->second.x(), y - clicked->second.y()) <
                                                          clicked->second.height() / 10;

    // It is that of the card that was drawn, or else of the one that is lit.
    const auto* drawn = std::get_if<PointedBox>(&m_marks.told.pointing);
    const auto lit = std::ranges::find(cards, m_marks.lit, &std::pair<std::size_t, Box>::first);
    if (isAwaitingLabel() && mayBeLabel && drawn != nullptr && drawn->page == pageIndex())
        emit labelPointedAt(PointedBox{pageIndex(), drawn->card, spot});
    else if (isAwaitingLabel() && mayBeLabel && lit != cards.end())
        emit labelPointedAt(PointedBox{pageIndex(), lit->second, spot});
    else if (clicked != cards.end())
        emit cardClicked(clicked->first);
}

std::size_t PageView::pageIndex() const
{
    return m_number->value() - 1;
}

double PageView::scale() const
{
    return m_sheet->width() / std::max(m_page.width, 1.0);
}

QRectF PageView::rectOf(const Box& box) const
{
    return {box.left * scale(), box.top * scale(), box.width() * scale(), box.height() * scale()};
}

Box PageView::outlineOf(const importing::CellRange& range) const
{
    // A box that was not drawn only just holds the text of its cells.
    const Box box = importing::boxOf(*m_marks.table, range);
    const double margin = std::holds_alternative<PointedBox>(m_marks.told.pointing)
                              ? 0
                              : std::max(2.0, std::min(box.width(), box.height()) / 25);
    return {box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

std::pair<std::size_t, std::size_t> PageView::linesOfPage() const
{
    if (!m_marks.table)
        return {1, 1};
    const std::vector<std::uint32_t>& pages = m_marks.table->origins;
    const auto lines = std::ranges::equal_range(pages, pageIndex() + 1);
    return {lines.begin() - pages.begin() + 1, lines.end() - pages.begin() + 1};
}

} // namespace bingo::ui
