#pragma once

#include "ui/pages/page.h"

class QLineEdit;
class QStackedWidget;

namespace bingo::ui {

class CardPanel;
class DesignPanel;
class ListPanel;
class PlayersPanel;
class ViewSwitch;
class WordEditor;

/// Where a word or picture bingo is made, and later changed.
class WordsPage : public Page {
    Q_OBJECT

public:
    WordsPage(const PageContext& context, QWidget* parent = nullptr);

    [[nodiscard]] bool isInUse() const override;
    [[nodiscard]] bool comesFirst() const override;
    [[nodiscard]] QWidget* sidePanel() const override;
    [[nodiscard]] QWidget* firstFocus() const override;

    /// These bring the page up.
    void addWords(const QString& text, const QString& path);
    void addPlayers(const QString& names);

protected:
    bool event(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum Section : std::uint8_t { List, Players, Look };

    void showSection(int section);
    void refresh();

    PageContext m_context;
    WordEditor* m_editor;
    QLineEdit* m_title;
    ViewSwitch* m_switch;
    QStackedWidget* m_sections;
    ListPanel* m_list;
    PlayersPanel* m_players;
    DesignPanel* m_design;
    CardPanel* m_card;
};

} // namespace bingo::ui
