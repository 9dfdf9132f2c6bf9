#include "core/platform/process.h"
#include "ui/document/dialog_prompts.h"
#include "ui/document/dialog_waiter.h"
#include "ui/document/settings.h"
#include "ui/parts/platform/speaker.h"
#include "ui/shell/translated_window.h"
#include "ui/toolkit/style/theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QIcon>
#include <QTimer>

int main(int argc, char** argv)
{
    using namespace bingo::ui;

    bingo::platform::prepareProcess();

    const QApplication application(argc, argv);
    QApplication::setOrganizationName("bingodesk");
    QApplication::setApplicationName("bingodesk");
    QApplication::setApplicationDisplayName("Bingo Desk");
    QApplication::setApplicationVersion(BINGO_VERSION);
    QApplication::setDesktopFileName("org.bingodesk.BingoDesk");
    QApplication::setWindowIcon(QIcon(":/icons/bingodesk.svg"));

    QCommandLineParser parser;
    parser.setApplicationDescription("Plays bingo games and checks cards for equivalence.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", "A match, script, stack, cards or calls.", "[FILE]");
    parser.process(application);

    applyTheme(static_cast<Theme>(settings::theme.get()));
    DialogPrompts prompts;
    DialogWaiter waiter;
    const auto speaker = makeSystemSpeaker();
    const TranslatedWindow shown({prompts, waiter, *speaker, systemNetworkAccess(), bingo::systemRandom()});
    MainWindow& window = shown.window();
    if (const QStringList files = parser.positionalArguments(); !files.isEmpty())
        QTimer::singleShot(0, &window, [&window, file = files.front()] { window.openFile(file); });
    return QApplication::exec();
}
