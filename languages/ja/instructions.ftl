### Translated from ../en/instructions.ftl.

usage-folder = フォルダー「{ $folder }」：{ $holds }
usage-holds =
    { $export ->
        [png] カード1枚ごとの画像（切り取り線の外は透明）
        [svg] シート（カット線は別のレイヤー）
        [sheets] カッティングマシン用の、シートごとの画像（カードの外は透明）
        [cuts] カット線のみ（1ページに1枚のときは、印刷所向けの抜き型）
        [tts] Tabletop Simulator
        [tgc] The Game Crafter
       *[mpc] MakePlayingCards
    }
usage-measures = { $width } × { $height }mm（{ $width_inches } × { $height_inches }インチ）
usage-png =
    文書やスライド、ウェブページにはって使えます。
    実際のサイズで印刷するには、{ $card }にしてください。
    切り取り線の外側（塗り足し）がないため、印刷サービスには別の形式を使ってください。
usage-svg =
    Inkscapeなどの編集ソフトで開いてください。マークは1つずつ、名前のついたグループになっています。
    レイヤー「Print」が絵柄、レイヤー「Cut」がカット線です。
    多くのカッティングマシンは、絵柄の線まですべて切ってしまいます。その場合は、シートの画像か、カット線のみのファイルを使ってください。
usage-svg-two-sided = ファイルの番号は、PDFのページと同じです。表面の次がその裏面なので、2つ目のファイルは1つ目の裏面です。

## Images of sheets

usage-sheets =
    カッティングマシンのソフトに、印刷してからカットする画像として読み込んでください。カードのまわりがカットされます。
    ファイルの300dpiという設定を無視するソフトもあるため、サイズを確認してください。シート全体は{ $sheet }です。
    まわりの透明な部分がソフトで取り除かれる場合、残りの部分は次のサイズになります。
    { $spans }
    位置合わせの印がつくので、印刷はそのソフトから行ってください。まず1枚カットしてみてから、残りを印刷してください。
usage-sheet-range = { $first }〜{ $last }
usage-sheets-large = ソフトに大きすぎると表示されたら、縮小はせず、小さい用紙でデッキを作り直してください。Cricutで使えるのは約17.1 × 23.5cm（6.75 × 9.25インチ）までです。
usage-sheets-folded = 表面と裏面は別々にカットされます。シートは折らずに、2枚ずつはり合わせてください。
usage-sheets-two-sided = 名前が「-back」で終わるファイルは印刷用で、カットはしません。ソフトで位置を合わせられないときは、裏面を「折ってはる」にしてデッキを作り直し、2枚ずつはり合わせてください。
usage-sheets-box = 箱は、点線にそって手で折ってください。

## Cuts

usage-cuts =
    それぞれのファイルは、同じ名前のシート（画像またはPDFのページ）にぴったり重なります。
    カッティングマシンのソフトで開き、ページが{ $page }、カードが{ $card }になっていることを確認してください。
usage-cuts-beside-svg = フォルダー「svg」では裏面にも番号がつくため、名前がずれます。ここの{ $sheet }は、「svg」の{ $page }に重なります。
usage-die-line =
    印刷所には、デッキのPDFといっしょにdie-line.pdfを渡してください。どちらもページは{ $page }です。
    マゼンタの線はカット用で、印刷はされません。色はRGBで、特色ではありません。die-line.svgも同じ線です。
usage-die-line-box = 箱も印刷所に頼むときは、box-artwork.pdfとbox-die-line.pdfも渡してください。自分で作るときは、box.pdfを印刷します。box.svgは、それにぴったり重なります。
usage-cuts-box = 箱の青い線は折り目です。切れてしまわないよう、折りすじに設定するか、削除してください。

## Tabletop Simulator

usage-tabletop =
    saved-object.jsonを、ゲームのフォルダー「Saves/Saved Objects」にコピーしてください。デッキを変えたときは、そのつどコピーし直します。
    ゲーム内で「Objects」、「Saved Objects」の順に選んでください。
    { $is_on_web ->
        [yes] 画像は、名前を変えずに { $address } に置いてください。
       *[no]
            画像は次の場所に置いてください：{ $address }
            ゲームは一度読んだ名前の画像を読み直さないため、名前に記号のついたコピーのほうを使います。
            オンラインで遊ぶには、デッキをテーブルに置き、「Modding」、「Cloud Manager」、「Upload All Loaded Files」の順に選んでください。
    }

## Print services

usage-order = 次の内容で注文してください：{ $order }。
usage-order-misfit = ご注意：{ $misfit }。
usage-order-upload =
    { $has_extras ->
        [yes] 「card-…」と「extra-…」の画像を表面として、back.pngを共通の裏面としてアップロードしてください。
       *[no] 「card-…」の画像を表面として、back.pngを共通の裏面としてアップロードしてください。
    }
    切り取り線の外側（塗り足し）は、画像にふくまれています。切り抜いたり引きのばしたりしないでください。
    お支払いの前に、商品ページでサイズを確かめ、仕上がり見本を確認してください。
usage-order-one-set = これは1セット分です。セットを見分けるためのふちと文字は入っていません。
