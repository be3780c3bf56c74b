<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="model/x-mmd-pmx">
    <comment>MMD model</comment>
    <comment xml:lang="ja">MMDモデル</comment>
    <icon name="odori"/>
    <glob pattern="*.pmx"/>
    <magic><match type="string" offset="0" value="PMX "/></magic>
  </mime-type>
  <mime-type type="model/x-mmd-pmd">
    <comment>MMD model</comment>
    <comment xml:lang="ja">MMDモデル</comment>
    <icon name="odori"/>
    <glob pattern="*.pmd"/>
    <magic><match type="string" offset="0" value="Pmd"/></magic>
  </mime-type>
  <mime-type type="application/x-mmd-motion">
    <comment>MMD motion</comment>
    <comment xml:lang="ja">MMDモーション</comment>
    <icon name="odori"/>
    <glob pattern="*.vmd"/>
    <magic><match type="string" offset="0" value="Vocaloid Motion Data"/></magic>
  </mime-type>
  <mime-type type="application/x-mmd-pose">
    <comment>MMD pose</comment>
    <comment xml:lang="ja">MMDポーズ</comment>
    <icon name="odori"/>
    <glob pattern="*.vpd"/>
    <magic><match type="string" offset="0" value="Vocaloid Pose Data"/></magic>
  </mime-type>
  <mime-type type="application/x-odori-scene">
    <comment>odori scene</comment>
    <comment xml:lang="ja">odoriのシーン</comment>
    <icon name="odori"/>
    <glob pattern="*.odori"/>
    <sub-class-of type="application/json"/>
  </mime-type>
</mime-info>
