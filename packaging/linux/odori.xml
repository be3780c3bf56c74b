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
  <mime-type type="model/x-vrm">
    <comment>VRM model</comment>
    <comment xml:lang="ja">VRMモデル</comment>
    <glob pattern="*.vrm"/>
    <sub-class-of type="model/gltf-binary"/>
  </mime-type>
  <mime-type type="application/x-vrm-animation">
    <comment>VRM animation</comment>
    <comment xml:lang="ja">VRMアニメーション</comment>
    <glob pattern="*.vrma"/>
    <sub-class-of type="model/gltf-binary"/>
  </mime-type>
  <mime-type type="model/x-fbx">
    <comment>FBX model or motion</comment>
    <comment xml:lang="ja">FBXモデル・モーション</comment>
    <glob pattern="*.fbx"/>
  </mime-type>
  <mime-type type="application/x-bvh">
    <comment>BVH motion</comment>
    <comment xml:lang="ja">BVHモーション</comment>
    <glob pattern="*.bvh"/>
  </mime-type>
  <mime-type type="application/x-mmd-project">
    <comment>MMD project</comment>
    <comment xml:lang="ja">MMDプロジェクト</comment>
    <icon name="odori"/>
    <glob pattern="*.pmm"/>
    <magic><match type="string" offset="0" value="Polygon Movie maker"/></magic>
  </mime-type>
  <mime-type type="application/x-odori-scene">
    <comment>odori scene</comment>
    <comment xml:lang="ja">odoriのシーン</comment>
    <icon name="odori"/>
    <glob pattern="*.odori"/>
    <sub-class-of type="application/json"/>
  </mime-type>
</mime-info>
