@tool
extends EditorScenePostImport
## Sets up a GLB that was exported with the target "godot". It needs Godot 4.4, which keeps extras.
## Select the file, choose this script under Import > Import Script, and press Reimport.

## Metres from the camera at which each level of detail starts. The last has no end.
const STARTS: Array[float] = [0.0, 40.0, 100.0, 0.0]

var _level := RegEx.create_from_string("_LOD(\\d)")


func _post_import(scene: Node) -> Object:
	for node in scene.find_children("*"):
		var extras: Dictionary = node.get_meta("extras", {})
		var level := _level.search(node.name)
		if level and node is MeshInstance3D:
			_show_by_distance(node, level.get_string(1).to_int())
		if extras.has("marker"):
			node.add_to_group("%s_markers" % extras.marker, true)
		if extras.has("door") and node is MeshInstance3D:
			_hang(node, scene)
	return scene


func _show_by_distance(mesh: MeshInstance3D, level: int) -> void:
	mesh.visibility_range_begin = STARTS[level]
	mesh.visibility_range_end = STARTS[level + 1]
	# Godot measures to the middle of each mesh's box, so all those of a building get one box.
	var building := mesh.get_parent()
	var offset := mesh.transform
	while building is Node3D and not building.get_meta("extras", {}).has("storeys"):
		offset = building.transform * offset
		building = building.get_parent()
	var coarse := building.find_child("*_LOD1", false) as MeshInstance3D if building else null
	if coarse:
		mesh.custom_aabb = offset.affine_inverse() * coarse.get_aabb().grow(4.0)


## The importer has made a static body of the leaf's collider. One that moves must push characters.
func _hang(leaf: MeshInstance3D, scene: Node) -> void:
	leaf.add_to_group("doors", true)
	leaf.gi_mode = GeometryInstance3D.GI_MODE_DYNAMIC
	for fixed in leaf.find_children("*", "StaticBody3D", false):
		var body := AnimatableBody3D.new()
		body.name = fixed.name
		body.transform = fixed.transform
		body.sync_to_physics = false
		fixed.replace_by(body)
		body.owner = scene
		fixed.free()
