#pragma once

#include "core/model/match.h"
#include "ui/document/context.h"

#include <QWidget>

#include <functional>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace bingo::ui {

class DesignGallery;

/// All of a match's look but its title: a ready design, and what the user changes in it.
class DesignPanel : public QWidget {
    Q_OBJECT

public:
    explicit DesignPanel(const Context& context, QWidget* parent = nullptr);

    void setEvent(const Event& event, Grid grid, bool hasItems);
    [[nodiscard]] QWidget* firstFocus() const;

signals:
    /// By the user. `isTyped` is for a single key, which is no step to undo by itself.
    void changed(const bingo::Event& event, bool isTyped);

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] QLayout* makeColourButtons();
    [[nodiscard]] QPushButton* makePictureButton(const QString& name, const QString& add, const QString& remove,
                                                 int side, Picture& (*pictureOf)(Event&, Design&));
    void takeReady(Design ready);
    void change(const std::function<void(Event&, Design&)>& apply, bool isTyped = false);
    void refresh();

    Context m_context;
    Event m_event;
    Grid m_grid;
    bool m_hasItems = false;
    /// Each shows its part of the event.
    std::vector<std::function<void(Event&, Design&)>> m_refreshers;
    DesignGallery* m_gallery;
    QComboBox* m_font;
    QLineEdit* m_letters;
    QLabel* m_lettersNote;
    QLineEdit* m_freeText;
    QPushButton* m_freePicture = nullptr;
    QComboBox* m_cardsOnPage;
};

} // namespace bingo::ui
