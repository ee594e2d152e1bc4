centroid in vec3 worldPosition;
centroid in vec3 worldNormal;
centroid in vec3 albedo;
out vec4 pixel;

void main() {
    pixel = display(throughHaze(shade(albedo, worldPosition, normalize(worldNormal)), worldPosition));
}
