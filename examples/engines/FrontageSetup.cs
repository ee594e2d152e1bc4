// Sets up a GLB that was exported with the target "unity" and imported by glTFast.
// Put this file anywhere in Assets, drag the model into a scene, and choose GameObject > Set Up Frontage Model.
#if UNITY_EDITOR
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEditor;
using UnityEngine;

public static class FrontageSetup
{
    // The share of the screen's height under which each level of detail gives way to the next.
    static readonly float[] Heights = { 0.35f, 0.14f, 0.002f };

    [MenuItem("GameObject/Set Up Frontage Model")]
    static void SetUp()
    {
        foreach (var node in Selection.gameObjects.SelectMany(it => it.GetComponentsInChildren<Transform>()))
        {
            if (node.name.Contains("-colonly")) AddCollider(node);
            else if (node.name.Contains("-navmesh")) node.GetComponent<Renderer>().enabled = false;
            else if (node.name.Contains("[door=")) Hang(node);
            else if (node.name.Contains("_LOD1") && !node.parent.name.Contains("_LOD")) AddLevels(node.parent);
            if (!node.name.Contains(" leaf ")) node.gameObject.isStatic = true;
        }
    }

    static T Need<T>(Transform node) where T : Component =>
        node.TryGetComponent(out T found) ? found : Undo.AddComponent<T>(node.gameObject);

    static void AddCollider(Transform node)
    {
        node.GetComponent<Renderer>().enabled = false;
        // Only a convex collider can move.
        Need<MeshCollider>(node).convex = node.parent.name.Contains("[door=");
    }

    // A character pushes the leaf open. An overhead door has no swing, and waits for a script to lift it.
    static void Hang(Transform leaf)
    {
        var swing = Regex.Match(leaf.name, @"swing=(-?[\d.]+)");
        var body = Need<Rigidbody>(leaf);
        body.mass = 20;
        body.useGravity = false;
        body.isKinematic = !swing.Success;
        if (!swing.Success) return;
        // Unity's axes are left-handed, so the turn changes its sign.
        var degrees = -float.Parse(swing.Groups[1].Value, CultureInfo.InvariantCulture);
        var hinge = Need<HingeJoint>(leaf);
        hinge.anchor = Vector3.zero;
        hinge.axis = Vector3.up;
        hinge.limits = new JointLimits { min = Mathf.Min(0, degrees), max = Mathf.Max(0, degrees) };
        hinge.useLimits = true;
    }

    static void AddLevels(Transform building)
    {
        var renderers = building.GetComponentsInChildren<Renderer>();
        LOD Level(float height, int level) =>
            new LOD(height, renderers.Where(it => it.name.Contains($"_LOD{level}")).ToArray());
        var group = Need<LODGroup>(building);
        group.SetLODs(Heights.Select(Level).ToArray());
        group.RecalculateBounds();
    }
}
#endif
