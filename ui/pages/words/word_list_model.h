#pragma once

#include "ui/pages/words/word_editor.h"

#include <QAbstractTableModel>

namespace bingo::ui {

/// The rows of the list, and below them an empty one to type the next in.
class WordListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Tick, Answer, Clue, Image, ColumnCount };

    WordListModel(WordEditor& editor, QObject* parent);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    /// Puts a text in that cell of a list, and adds the row if need be.
    static void enter(std::vector<WordRow>& list, const QModelIndex& cell, const QString& text);

private:
    void refresh();
    [[nodiscard]] static QString textOf(const WordRow& row, int column);

    WordEditor& m_editor;
    std::vector<WordRow> m_rows;
    /// Whether each has the answer of an earlier one, and so only brings a further clue.
    std::vector<bool> m_isRepeat;
};

} // namespace bingo::ui
