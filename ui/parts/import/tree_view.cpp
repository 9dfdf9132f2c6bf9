#include "ui/parts/import/tree_view.h"

#include "ui/document/words.h"
#include "ui/toolkit/style/colors.h"
#include "ui/toolkit/widgets/controls.h"

#include <QHeaderView>
#include <QShortcut>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace bingo::ui {
namespace {

using importing::JsonChain;
using importing::JsonNode;

constexpr int briefLength = 80;

/// As much of it as a line has room for.
void appendBrief(QString& text, const JsonNode& node)
{
    if (!node.isContainer()) {
        text += node.text.empty() ? "–" : toQString(node.text);
        return;
    }

    text += node.kind == JsonNode::Kind::Array ? '[' : '{';
    for (const JsonNode& child : node.children) {
        if (text.size() > briefLength)
            return;
        text += (child.index > 0 ? ", " : "") + (child.isMember ? toQString(child.key) + ": " : "");
        appendBrief(text, child);
    }
    text += node.kind == JsonNode::Kind::Array ? ']' : '}';
}

} // namespace

TreeView::TreeView(QWidget* parent)
    : SourceView(parent)
    , m_tree(new QTreeWidget)
{
    m_tree->setObjectName("tree");
    m_tree->setAccessibleName(tr("The start of the file"));
    m_tree->setColumnCount(3);
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(lines(this, 1));
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_tree->header()->setSectionResizeMode(1, QHeaderView::Stretch);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_tree);

    connect(m_tree, &QTreeWidget::itemExpanded, this,
            [this](QTreeWidgetItem* item) { addChildren(item, *chainOf(item).back()); });
    connect(m_tree, &QTreeWidget::itemClicked, this, &TreeView::take);
    auto* space = new QShortcut(Qt::Key_Space, m_tree, [this] { take(m_tree->currentItem()); });
    space->setContext(Qt::WidgetShortcut);
}

void TreeView::setMarks(const SourceMarks& marks)
{
    // Each reading has a tree of its own, and the user's place in it must stay.
    const bool isSameFile = m_marks.table && *m_marks.table->tree == *marks.table->tree;
    m_marks = marks;
    if (!isSameFile) {
        m_marked.clear();
        m_tree->clear();
        addChildren(m_tree->invisibleRootItem(), *m_marks.table->tree);
        for (QTreeWidgetItem* item = m_tree->topLevelItem(0); item != nullptr;
             item = item->childCount() == 1 ? item->child(0) : nullptr)
            item->setExpanded(true);
    }
    markCards();
}

void TreeView::reveal(const importing::CellRange& range)
{
    if (const JsonChain chain = chainOfLine(range.firstLine); !chain.empty()) {
        m_tree->scrollToItem(itemAt(chain));
        itemAt(chain)->setExpanded(true);
    }
}

void TreeView::addChildren(QTreeWidgetItem* parent, const JsonNode& node)
{
    for (const JsonNode& child : parent->childCount() == 0 ? std::span(node.children) : std::span<const JsonNode>()) {
        QString brief;
        appendBrief(brief, child);
        auto* item = new QTreeWidgetItem(
            parent, {child.isMember ? Words::shortened(child.key) : Words::number(child.index + 1) + '.', brief});
        item->setChildIndicatorPolicy(child.children.empty() ? QTreeWidgetItem::DontShowIndicator
                                                             : QTreeWidgetItem::ShowIndicator);
    }
}

void TreeView::markCards()
{
    const auto paint = [](QTreeWidgetItem* item, const QVariant& color, const QString& text) {
        item->setText(2, text);
        for (int column = 0; column < item->columnCount(); ++column)
            item->setData(column, Qt::BackgroundRole, color);
    };
    const auto mark = [&](std::size_t line, const QColor& color, const QString& text) {
        if (const JsonChain chain = chainOfLine(line); !chain.empty())
            paint(m_marked.emplace_back(itemAt(chain)), color, text);
    };

    for (QTreeWidgetItem* item : std::exchange(m_marked, {}))
        paint(item, {}, {});
    for (auto [card, end] = m_marks.cardsNear(1, m_marks.table->nodes.size()); card < end; ++card)
        mark(m_marks.ranges[card].firstLine,
             card == m_marks.lit ? Colors::current().goldTint : Colors::current().accentTint,
             tr("Card %1").arg(Words::shortened(m_marks.cards[card].label.text())));
    for (const std::size_t line : m_marks.faultyLines)
        mark(line, Colors::current().dangerTint, tr("Left out"));
}

void TreeView::take(const QTreeWidgetItem* item)
{
    if (item == nullptr)
        return;

    const JsonChain chain = chainOf(item);
    const std::string pointer = importing::pointerTo(*m_marks.table->tree, chain);
    std::optional<std::size_t> around;
    for (auto [card, end] = m_marks.cardsNear(1, m_marks.table->nodes.size()); card < end; ++card) {
        if (const JsonChain own = chainOfLine(m_marks.ranges[card].firstLine);
            !own.empty() && std::ranges::count(chain, own.back()) > 0)
            around = card;
    }

    const auto* drawn = std::get_if<importing::PointedNode>(&m_marks.told.pointing);
    const JsonChain card = around ? chainOfLine(m_marks.ranges[*around].firstLine) : JsonChain();
    if (isAwaitingLabel() && (drawn != nullptr || around))
        emit labelPointedAt(importing::PointedNode{
            drawn != nullptr ? drawn->card : importing::pointerTo(*m_marks.table->tree, card), pointer});
    else if (around && (chain == card || !chain.back()->isContainer()))
        emit cardClicked(*around);
    else
        emit cardPointedAt(importing::PointedNode{pointer});
}

QTreeWidgetItem* TreeView::itemAt(const JsonChain& chain)
{
    QTreeWidgetItem* item = m_tree->invisibleRootItem();
    for (const JsonNode* parent = m_marks.table->tree.get(); const JsonNode* node : chain) {
        addChildren(item, *parent);
        item = item->child(static_cast<int>(node - std::exchange(parent, node)->children.data()));
    }
    return item;
}

JsonChain TreeView::chainOf(const QTreeWidgetItem* item) const
{
    JsonChain chain = item->parent() != nullptr ? chainOf(item->parent()) : JsonChain();
    const JsonNode& parent = chain.empty() ? *m_marks.table->tree : *chain.back();
    chain.push_back(&parent.children.at(m_tree->indexFromItem(item).row()));
    return chain;
}

JsonChain TreeView::chainOfLine(std::size_t line) const
{
    return line > 0 && line <= m_marks.table->nodes.size() ? m_marks.table->nodes[line - 1] : JsonChain();
}

} // namespace bingo::ui
