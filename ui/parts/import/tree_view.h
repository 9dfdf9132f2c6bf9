#pragma once

#include "ui/parts/import/source_view.h"

class QTreeWidget;
class QTreeWidgetItem;

namespace bingo::ui {

/// The start of a JSON file as a tree. Clicking a node points at a card.
class TreeView : public SourceView {
    Q_OBJECT

public:
    explicit TreeView(QWidget* parent = nullptr);

    void setMarks(const SourceMarks& marks) override;
    void reveal(const importing::CellRange& range) override;

private:
    void addChildren(QTreeWidgetItem* parent, const importing::JsonNode& node);
    void markCards();
    void take(const QTreeWidgetItem* item);
    /// It makes the items on the way.
    [[nodiscard]] QTreeWidgetItem* itemAt(const importing::JsonChain& chain);
    [[nodiscard]] importing::JsonChain chainOf(const QTreeWidgetItem* item) const;
    /// Empty for a line that is past the start.
    [[nodiscard]] importing::JsonChain chainOfLine(std::size_t line) const;

    SourceMarks m_marks;
    QTreeWidget* m_tree;
    QList<QTreeWidgetItem*> m_marked;
};

} // namespace bingo::ui
