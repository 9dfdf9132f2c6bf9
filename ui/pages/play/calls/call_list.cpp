#include "ui/pages/play/calls/call_list.h"

#include "ui/document/document.h"
#include "ui/document/words.h"
#include "ui/toolkit/style/colors.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/controls.h"
#include "ui/toolkit/widgets/lazy_list_model.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace bingo::ui {

namespace {

constexpr qreal callRowLines = 1.05;
constexpr int callPadding = 5;

class CallsModel : public LazyListModel {
public:
    CallsModel(const Document& document, QObject* parent)
        : LazyListModel(parent)
        , m_document(document)
    {
        connect(&document, &Document::stateChanged, this, &CallsModel::refresh);
    }

protected:
    [[nodiscard]] std::size_t sourceSize() const override { return m_document.latestState()->sheet().count(); }

    [[nodiscard]] QVariant rowData(std::size_t row, int role) const override
    {
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        const QString name = Words::ball(m_document.latestState()->sheet().calls()[row], m_document.cage());
        return role == Qt::DisplayRole ? name : plainToolTip(CallList::tr("Call %1: %2").arg(row + 1).arg(name));
    }

private:
    const Document& m_document;
};

/// The latest call of the replay stands out, and those still to come are faint.
class CallDelegate : public QStyledItemDelegate {
public:
    CallDelegate(const Document& document, QObject* parent)
        : QStyledItemDelegate(parent)
        , m_document(document)
    {
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int room = static_cast<const QListView*>(option.widget)->viewport()->width();
        return {std::min(room, option.fontMetrics.horizontalAdvance(index.data().toString()) + callPadding),
                lines(option.widget, callRowLines)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Colors& colors = Colors::current();
        const int ahead = index.row() + 1 - m_document.state()->sheet().count();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (ahead == 0)
            fillRounded(*painter, option.rect, 4, colors.accent);
        if (ahead == 0 && option.widget->hasFocus())
            strokeRounded(*painter, option.rect, 4, colors.text, 2, Qt::DotLine);
        painter->setOpacity(ahead > 0 ? 0.5 : 1);
        drawLine(*painter, option.rect, index.data().toString(), option.font,
                 ahead == 0 ? colors.onAccent : colors.text, Qt::AlignHCenter);
        painter->restore();
    }

private:
    const Document& m_document;
};

} // namespace

CallList::CallList(Document& document, QWidget* parent)
    : QListView(parent)
    , m_document(document)
{
    setObjectName("callList");
    setAccessibleName(tr("Calls in order"));
    setProperty("bare", true);
    setFont(scaled(font(), 0.92));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setItemDelegate(new CallDelegate(document, this));
    QListView::setModel(new CallsModel(document, this));

    connect(this, &QListView::pressed, this,
            [this](const QModelIndex& index) { m_document.replayTo(index.row() + 1); });
    connect(&document, &Document::stateChanged, this, &CallList::showState);
    connect(&document, &Document::setUpChanged, this, &CallList::fitHeight);
    fitHeight();
}

void CallList::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Up)
        m_document.replayBy(-1);
    else if (key == Qt::Key_Right || key == Qt::Key_Down)
        m_document.replayBy(1);
    else if (key == Qt::Key_Home || key == Qt::Key_End)
        m_document.replayTo(key == Qt::Key_Home ? 0 : highestPossibleBall);
    else
        event->ignore();
}

void CallList::mouseMoveEvent(QMouseEvent* event)
{
    const QModelIndex index = indexAt(event->position().toPoint());
    const Calls& calls = m_document.latestState()->sheet().calls();
    emit ballPointed(index.isValid() ? std::optional(calls.at(index.row())) : std::nullopt);
}

void CallList::leaveEvent(QEvent* event)
{
    emit ballPointed(std::nullopt);
    QListView::leaveEvent(event);
}

void CallList::resizeEvent(QResizeEvent* event)
{
    fitHeight();
    QListView::resizeEvent(event);
}

/// For all the balls, as far as four rows go, so that the card below does not move as the calls come.
void CallList::fitHeight()
{
    constexpr int mostRows = 4;
    const Cage cage = m_document.cage();
    int widest = 0;
    int total = 0;
    for (int number = 1; number <= cage.highestBall; ++number) {
        const int entry = fontMetrics().horizontalAdvance(Words::ball(Ball(number), cage)) + callPadding;
        widest = std::max(widest, entry);
        total += entry;
    }
    const int filled = std::max(1, width() - verticalScrollBar()->sizeHint().width() - widest);
    setFixedHeight(std::min(mostRows, (total + filled - 1) / filled) * lines(this, callRowLines) + 2);
}

void CallList::showState()
{
    const QModelIndex latest = model()->index(m_document.state()->sheet().count() - 1, 0);
    doItemsLayout();
    selectionModel()->setCurrentIndex(latest, QItemSelectionModel::NoUpdate);
    scrollTo(latest);
}

} // namespace bingo::ui
