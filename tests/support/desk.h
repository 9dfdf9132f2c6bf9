#pragma once

#include "tests/support/fixtures.h"
#include "ui/document/dialog_waiter.h"
#include "ui/parts/cards/card_grid.h"
#include "ui/parts/cards/card_picture.h"
#include "ui/parts/platform/speaker.h"
#include "ui/shell/translated_window.h"

#include <QTemporaryDir>

#include <deque>

namespace bingo::test {

/// Answers the window's questions from a script, and notes what it was told.
class ScriptedPrompts : public ui::Prompts {
public:
    /// Taken in order. With none left, the user cancels.
    QStringList files;
    QStringList answers;
    QStringList asked;
    /// Of the last question.
    QString detail;
    QString told;
    QString suggestedName;
    /// Answers in place of cancelling, when no answer is left.
    std::function<std::optional<int>(const Question&)> otherwise;

    QString fileToOpen(QWidget* /*parent*/, const QString& /*title*/) override
    {
        return files.isEmpty() ? QString() : files.takeFirst();
    }
    QStringList filesToOpen(QWidget* /*parent*/, const QString& /*title*/) override { return std::exchange(files, {}); }
    QString folderToChoose(QWidget* parent, const QString& title) override { return fileToOpen(parent, title); }
    QString fileToSave(QWidget* parent, const QString& title, const QString& name, const QString& /*filter*/) override
    {
        suggestedName = name;
        return fileToOpen(parent, title);
    }
    std::optional<int> ask(QWidget* parent, const Question& question) override;
    void tell(QWidget* parent, const QString& text, const QStringList& details) override;
};

/// It is still speaking until a test lets it finish, or fail.
class RecordingSpeaker : public ui::Speaker {
public:
    QString trouble;
    QStringList said;
    QString voice;
    double speed = 0;

    QString problem() override { return trouble; }
    QStringList voices() override { return {"Low", "High"}; }
    void choose(const QString& newVoice, double newSpeed) override
    {
        std::tie(voice, speed) = std::pair(newVoice, newSpeed);
    }
    void say(const QString& text) override { said << text; }
};

/// The loopback, and as a Wi-Fi an address on it that no other suite has.
[[nodiscard]] std::vector<platform::Network> loopbackNetworks();

/// Works the widgets of one window or dialog by their object names, with the mouse and keyboard.
class Driver {
public:
    using Use = std::function<void(const Driver&)>;

    explicit Driver(QWidget* root)
        : m_root(root)
    {
    }

    template <typename Widget = QWidget>
    [[nodiscard]] Widget* find(const QString& name) const
    {
        auto* found = m_root->findChild<Widget*>(name);
        if (found == nullptr)
            throw std::logic_error("nothing is called " + name.toStdString());
        return found;
    }

    [[nodiscard]] QWidget* root() const { return m_root; }

    /// Of a label, field, button or text view.
    [[nodiscard]] QString text(const QString& name) const;

    /// What a screen reader would say of each item.
    [[nodiscard]] QStringList items(const QString& view) const;

    void click(const QString& name) const;
    void clickRow(const QString& view, int row) const;
    /// Moves the pointer to a point of a widget.
    static void pointAt(QWidget* widget, const QPointF& position);
    void clickCell(const QString& grid, int cell) const;
    void fill(const QString& field, const QString& text) const;
    void choose(const QString& box, int index) const;

    /// These go to whichever widget has the keyboard.
    static void type(const QString& text);
    static void press(QKeyCombination keys);
    /// As the system sends a key that stays down: one press, and then repeats.
    static void hold(QKeyCombination keys);
    /// Two presses a tenth of a second apart, by their time stamps.
    static void pressTwice(QKeyCombination keys);

    /// Does `open`, and works the dialog that it brings up with `use`. A dialog that is still open after that is
    /// cancelled.
    void inDialog(const std::function<void()>& open, const Use& use) const { inDialogs(open, {use}); }

    /// The same for dialogs that come one after another.
    void inDialogs(const std::function<void()>& open, std::deque<Use> uses) const;

protected:
    void setRoot(QWidget* root) { m_root = root; }

private:
    QWidget* m_root;
};

/// The real window, with a home folder of its own.
class Desk : public Driver {
public:
    /// `language` is such as "de".
    explicit Desk(const QString& language = "en");
    ~Desk();

    ScriptedPrompts prompts;
    ui::DialogWaiter waiter;
    RecordingSpeaker speaker;
    /// The window takes it when it is made, or at restart().
    ui::NetworkAccess network{loopbackNetworks};

    [[nodiscard]] ui::MainWindow& window() const { return m_window->window(); }
    [[nodiscard]] ui::Document& document() const { return window().document(); }
    [[nodiscard]] QString path(const QString& name) const { return m_home.filePath(name); }

    /// Drops the window without a goodbye, and starts another in the same home folder.
    void restart();

    void trigger(const QString& action) const;
    /// `file` answers a question for one that comes before the dialog.
    void inDialog(const QString& action, const std::function<void(const Driver&)>& use, const QString& file = {});

    /// Through File > Open.
    void open(const QString& path);
    void openText(const QString& text);
    void openMatch(const Match& match);

    /// Types in the call entry, which must have the keyboard, and presses Enter.
    void call(const QString& typed) const;

    /// F8, the text and Enter. The check stays open.
    static void claim(const QString& typed);
    /// The same, then F3, and Enter to announce it.
    static void acceptClaim(const QString& typed);
    /// Clicks the desk's button that begins with `label`.
    void clickStep(const QString& label) const;
    /// What the room's screen says.
    [[nodiscard]] QString room() const;

    /// What is on the screen at a point of a cell, given in cell widths from its centre.
    [[nodiscard]] QColor colorAt(const QString& grid, int item, Cell cell, QPointF offset) const;
    [[nodiscard]] ui::CardPicture picture(const QString& grid, int item) const;
    /// In its middle, or on its "Same as" mark.
    void clickCard(const QString& grid, int item, bool onSameAs = false) const;

private:
    QTemporaryDir m_home;
    std::unique_ptr<ui::TranslatedWindow> m_window;
};

} // namespace bingo::test
