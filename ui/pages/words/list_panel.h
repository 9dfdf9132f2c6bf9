#pragma once

#include "core/import/lists/word_list.h"
#include "ui/pages/page.h"
#include "ui/pages/words/word_editor.h"
#include "ui/parts/words/word_files.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFrame;
class QLabel;
class QMimeData;
class QPushButton;

namespace bingo::ui {

class WordTable;

/// The list with all the ways of filling it, and the size of the cards that it must fill.
class ListPanel : public QWidget {
    Q_OBJECT

public:
    ListPanel(const PageContext& context, WordEditor& editor, QWidget* parent = nullptr);

    [[nodiscard]] WordTable* table() const { return m_table; }
    /// Text, a picture, or files of either.
    void take(const QMimeData& brought);
    void paste();
    void takeText(const QString& text);
    void openList(const QString& path);

private:
    void takeFiles(const QStringList& paths);
    [[nodiscard]] QLayout* makeSources();
    [[nodiscard]] QMenu* makeListMenu();
    [[nodiscard]] QLayout* makeChoices();
    void makeSplitOffer();

    /// Asks what to do if there is one already.
    void takeList(const WordList& list, const QString& design = {});
    void takePictures(const std::vector<WordRow>& pictures);
    void setPicture(int row, const Picture& picture);
    void choosePicture(int row);
    void refresh();
    void offerSplit();

    PageContext m_context;
    WordEditor& m_editor;
    WordTable* m_table;
    QFrame* m_offer;
    QLabel* m_offerText;
    QPushButton* m_splitFirst;
    QPushButton* m_splitLast;
    std::optional<importing::SplitOffer> m_split;
    /// The user would rather keep these lines whole.
    bool m_keepsLinesWhole = false;
    QLabel* m_count;
    QPushButton* m_pick;
    QComboBox* m_size;
    QCheckBox* m_freeCentre;
    QCheckBox* m_captions;
    QCheckBox* m_music;
};

} // namespace bingo::ui
