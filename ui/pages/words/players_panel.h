#pragma once

#include "core/words/rounds.h"
#include "ui/document/latest_job.h"
#include "ui/pages/page.h"
#include "ui/pages/words/word_editor.h"

#include <QWidget>

class QCheckBox;

class QLabel;
class QPlainTextEdit;
class QPushButton;
class QSpinBox;

namespace bingo::ui {

/// Who plays, for how many rounds, and how those are likely to go.
class PlayersPanel : public QWidget {
    Q_OBJECT

public:
    PlayersPanel(const PageContext& context, WordEditor& editor, QWidget* parent = nullptr);

    [[nodiscard]] QWidget* firstFocus() const;
    /// Below those that are there.
    void addNames(const QString& text);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void takeNames();
    void dealAgain();
    void refresh();
    void showForecasts(const std::vector<Forecast>& forecasts);

    PageContext m_context;
    WordEditor& m_editor;
    QPlainTextEdit* m_names;
    /// What its text was last read as. While those are the players, it stays as it was typed.
    std::vector<std::string> m_namesRead;
    QLabel* m_namesNote;
    QSpinBox* m_players;
    QSpinBox* m_rounds;
    QCheckBox* m_twoLines;
    QCheckBox* m_wholeCard;
    QCheckBox* m_freshCards;
    QPlainTextEdit* m_forecast;
    QPushButton* m_dealAgain;
    LatestJob m_job;
};

} // namespace bingo::ui
