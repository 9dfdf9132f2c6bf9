#pragma once

#include "core/night/programme.h"
#include "ui/document/context.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSpinBox;

namespace bingo::ui {

class ProgrammeModel;
class ProgrammeTable;

/// All that is settled before a night: its title and logo, its cards, its programme and the house options.
class NightDialog : public QDialog {
    Q_OBJECT

public:
    enum class Purpose : std::uint8_t { Start, Edit };
    enum class Cards : std::uint8_t { New, FromFile, None, Books };

    NightDialog(Purpose purpose, const Programme& programme, const Context& context);

    [[nodiscard]] Programme programme() const;

    void accept() override;
    /// These concern a night that is being started.
    [[nodiscard]] Cards cards() const;
    [[nodiscard]] Grid grid() const;
    [[nodiscard]] std::size_t cardCount() const;

private:
    [[nodiscard]] QLayout* makeHead(Purpose purpose);
    [[nodiscard]] QLayout* makeProgramme();
    void showKind();
    void chooseLogo();
    void showLogo();

    Context m_context;
    ProgrammeModel* m_model;
    Picture m_logo;
    QLineEdit* m_title;
    QPushButton* m_logoButton;
    QComboBox* m_kind;
    QComboBox* m_cards;
    QSpinBox* m_count;
    /// Tickets are counted in strips.
    int m_cardsInUnit = 1;
    QComboBox* m_balls;
    QLineEdit* m_currency;
    ProgrammeTable* m_table;
    QCheckBox* m_skipsColumns;
    QCheckBox* m_lastCall;
};

} // namespace bingo::ui
